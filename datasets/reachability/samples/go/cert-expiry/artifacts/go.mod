module example.com/cert-expiry

go 1.20
