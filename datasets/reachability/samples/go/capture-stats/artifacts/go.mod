module example.com/capture-stats

go 1.20
