module example.com/feed-format

go 1.20
