module example.com/config-lint

go 1.20
