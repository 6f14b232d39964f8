module example.com/release-seal

go 1.20
