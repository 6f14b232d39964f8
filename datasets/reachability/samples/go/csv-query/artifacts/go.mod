module example.com/csv-query

go 1.20
