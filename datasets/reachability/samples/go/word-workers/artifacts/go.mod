module example.com/word-workers

go 1.20
