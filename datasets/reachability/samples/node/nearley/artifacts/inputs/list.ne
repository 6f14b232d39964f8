list -> item | list "," item
item -> [a-z]:+
