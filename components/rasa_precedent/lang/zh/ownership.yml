# Whose a value in a reply is, going by its sentence. en/ownership.yml explains the keys.

you: '[您你]'
yours: '[您你]的.{0,4}(?:邮箱|地址|电话|手机)[^，]{0,4}\Z|已(?:经)?(?:发送|发|寄)[到至往]\s?\Z'
ours: (?:客服|热线|售后|退货地址|退回地址|仓库|门店|本店|我们的)[^，您你]{0,8}\Z
role_address: kefu\w*@
example: 例如|比如
owed: '[您你]的?.{0,4}(?:余额|退款金额|实付|共支付)[^，]{0,4}\Z'
charged: 退|扣
terms: 运费[是为]|满
progress: 预计|送达|已于|已发货|到达
regular: 营业|每天|工作日|前(?:下单|付款)
