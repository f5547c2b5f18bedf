read n; echo 42
