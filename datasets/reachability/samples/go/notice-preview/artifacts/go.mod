module example.com/notice-preview

go 1.20
