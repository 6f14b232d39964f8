module example.com/backup-index

go 1.20
