echo 42 # again
