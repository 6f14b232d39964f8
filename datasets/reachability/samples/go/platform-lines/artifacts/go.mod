module example.com/platform-lines

go 1.20
