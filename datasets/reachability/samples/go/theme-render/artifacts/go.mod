module example.com/theme-render

go 1.20
