module example.com/site-pack

go 1.20
