about: An empty pipe is an error.
run: [render, --format, text, "-"]
expect: {exit: 1, stdout: {is: ""}, stderr: {has: [holds no document]}}
