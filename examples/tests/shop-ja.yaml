visitor: { loggedIn: true, context: { name: Ana, token: test-token } }
mocks:
  - { action: list_orders, result: { orders: [{ id: A1002, item: キャンプランタン, paid: 5200 }] } }
  - { action: quote_refund, result: { refunded: true } }
conversations:
  - name: Takes an order number in full-width letters
    steps:
      - { say: 注文Ａ１００１はどこですか, replyContains: 配送中 }

  - name: Takes the quantity from the wish
    steps:
      - say: ランタンを3個
      - say: キャンプランタン
        runs: [{ action: add_to_cart, args: { product: キャンプランタン, quantity: 3 } }]

  - name: Takes no quantity from a product's name
    steps:
      - say: 二人用テントを買いたい
      - { say: 二人用テント, replyContains: 数量を教えて }

  - name: Refunds an order only once
    steps:
      - say: 返金を申し込む
      - { say: A1002, runs: [{ action: refund, refusedBy: only_once }], replyContains: 返金済み }
