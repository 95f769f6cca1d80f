# What people and backends call a value. en/labels.yml explains the keys.

tracking: 快递单|物流单|运单|快递|物流
order: 订单|单(?=号)
booking: 预订|预约
username: 用户名|昵称
account: 账号|帐号|账户|会员
case: 工单|发票
password: 密码|验证码
document: 身份证|护照
flight: 航班
seat: 座位|房间
zip: 邮编
phone: 电话|手机
card: 卡|尾号
code: 优惠码|优惠券|兑换码
model: 型号|货号

number: 编号|号码|号
verb: 是|为
marks: ：
states: '[：是为]'
may_name_an_id: '[号名码]'

may_ask: '[号名码话机编呼姓]'
asked: {username: 用户名, password: 密码, zip: 邮编, name: 姓名|名字|称呼|贵姓, phone: 电话|手机, flight: 航班号}

fields: {email: 邮箱, username: 用户名, customer: 姓名, person: 收件人|收货人|联系人, phone: 电话|手机, zip: 邮编, address: 地址,
  card: 卡号, password: 密码, birth: 生日, document: 身份证, amount: 金额|退款|价格|余额}
field_number: 编号|号
