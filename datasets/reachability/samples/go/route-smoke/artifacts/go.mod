module example.com/route-smoke

go 1.20
