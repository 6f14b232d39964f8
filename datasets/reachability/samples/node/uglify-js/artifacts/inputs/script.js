var rows = 1.5 + 2;
