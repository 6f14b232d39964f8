module example.com/migrate-plan

go 1.20
