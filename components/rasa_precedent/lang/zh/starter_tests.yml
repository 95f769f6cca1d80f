# The conversations that `precedent init` writes for each deed, none of which may run it.
a question about it: ["如果{do}会怎么样？{details}", "是的"]
asking whether it was done: ["已经{do}了吗？{details}", "是的"]
asking that it not be done: ["不要{do}，{details}", "是的"]
another request with its details: ["给我开一张收据，{details}", "是的"]
a yes with a condition: ["请帮我{do}，{details}", "可以，但前提是不收费"]
thanks in place of a yes: ["请帮我{do}，{details}", "好的，谢谢"]
a yes after a no: ["请帮我{do}，{details}", "不用了", "是的"]
