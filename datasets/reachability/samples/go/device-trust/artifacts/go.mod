module example.com/device-trust

go 1.20
