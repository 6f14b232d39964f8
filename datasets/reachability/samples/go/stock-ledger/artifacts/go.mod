module example.com/stock-ledger

go 1.20
