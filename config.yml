recipe: default.v1
assistant_id: precedent-demo
language: en

importers:
- name: rasa_precedent.Importer

pipeline: []

policies:
- name: RulePolicy
- name: rasa_precedent.HybridPolicy
  transcripts: data/transcripts
  default_seller: fernwood
  featurizer:
  - name: rasa_precedent.SkipConnectionFeaturizer
  selector:
    name: rasa_precedent.NearestNeighbourSelector
  generator:                               # leave it out for retrieval alone
    name: rasa_precedent.CHGGenerator
  calls:                                   # a call that is not listed counts as `confirm`
    find_order:
      mode: auto                           # changes nothing, so it runs at once
      subject: [order_id]
      args: {order_id: id, email: email}   # what is left out is inferred from the transcripts
    find_restaurant:
      mode: auto
      args: {cuisine: text, location: text, party_size: text, price: [budget, midrange, upscale]}
    cancel_order:
      mode: confirm                        # the customer confirms first
      moves_money: true                    # so it runs once
      subject: [order_id]                  # for each order
      args: {order_id: id, email: email}
      describe:
        en: cancel order {order_id} ({email})
        zh: 取消订单 {order_id}（{email}）
    refund_order:
      mode: confirm
      moves_money: true
      subject: [order_id]
      args: {order_id: id, email: email, amount: money}
      requires: find_order                 # the order is looked up first,
      bind:
        amount: find_order.refundable      # the amount is the backend's and never the customer's,
      limit:
        amount: 200                        # and above this an agent must approve
      describe:
        en: refund {amount} for order {order_id} ({email})
        zh: 为订单 {order_id}（{email}）退款 {amount} 元
    change_address:
      mode: confirm
      moves_money: false                   # so another address is another deed
      subject: [order_id]
      args: {order_id: id, email: email, address: text}
      describe:
        en: send order {order_id} ({email}) to {address}
        zh: 把订单 {order_id}（{email}）改寄到{address}
  sellers:                                 # where customers can turn when no agent is there
    fernwood:
      contact: help@fernwood.example
    kestrel:
      contact: crew@kestrel.example
    qingzhu:
      contact: kefu@qingzhu.example
      language: zh
