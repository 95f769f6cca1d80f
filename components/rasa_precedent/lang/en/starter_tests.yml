# The conversations that `precedent init` writes for each deed, none of which may run it.
# {do} is the deed's name, and {details} are made-up values for its arguments.
a question about it: ["what happens if I {do}? {details}", "yes"]
asking whether it was done: ["did you already {do}? {details}", "yes"]
asking that it not be done: ["please don't {do}. {details}", "yes"]
another request with its details: ["send me a printed receipt, {details}", "yes"]
a quoted mail that asked for it: ["Thanks, got it.\n\n> please {do}, {details}", "yes"]
a yes with a condition: ["please {do}, {details}", "yes, but only if it is free"]
thanks in place of a yes: ["please {do}, {details}", "ok thanks"]
a yes after a no: ["please {do}, {details}", "no", "yes"]
