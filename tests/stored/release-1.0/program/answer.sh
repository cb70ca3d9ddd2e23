# Stands for a user's program: prints the answer that `mazebench solve` gives with these arguments.
mazebench solve --json --tiles "$@" | sed 's/.*"cost":\([0-9a-z]*\).*"tiles":\([0-9a-z]*\).*/best=\1 seats=\2/'
