module example.com/formula-calc

go 1.20
