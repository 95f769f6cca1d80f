bad_argument: '{argument} 缺失或无效。'
failure: 失 ?败|拒 ?绝
before_order_id: (?:订单|单号)[^\d,.!?，。]{0,12}$
