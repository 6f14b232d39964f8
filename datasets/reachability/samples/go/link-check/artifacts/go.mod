module example.com/link-check

go 1.20
