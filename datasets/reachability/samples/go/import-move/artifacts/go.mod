module example.com/import-move

go 1.20
