module example.com/task-runner

go 1.20
