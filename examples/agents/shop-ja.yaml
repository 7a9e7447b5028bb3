# shop.yaml in Japanese and in yen. Its comments say what to replace.
name: ショップアシスタント
language: ja
timeZone: Asia/Tokyo
allowedHosts: [api.shop.example]
allowedOrigins: [https://www.shop.example]
imageHosts: [www.shop.example]
embed: { published: true }
context: { loginAction: log_in, visible: [name] }

actions:
  - id: log_in
    type: http
    name: ログイン
    args:
      - { name: username, label: ユーザー名, type: string, required: true }
      - { name: password, label: パスワード, type: string, required: true, sensitive: true }
    request: { method: POST, url: https://api.shop.example/ja/login }
    saveToContext: { name: $.name, token: $.access }

  - id: track_order
    type: http
    name: 配送状況
    args: [{ name: order_id, type: string, required: true, description: 'Like A1001' }]
    request:
      url: https://api.shop.example/ja/tracking/{{args.order_id}}
      headers: { X-API-Key: '{{secrets.SHOP_API_KEY}}' }

  - id: list_orders
    type: http
    name: 注文履歴
    private: true
    request:
      url: https://api.shop.example/ja/orders
      headers: { Authorization: 'Bearer {{context.token}}' }

  - id: quote_refund
    type: http
    name: 返金額の見積もり
    private: true
    args: [{ name: order_id, type: string, required: true }]
    request:
      url: https://api.shop.example/ja/orders/{{args.order_id}}/quote
      headers: { Authorization: 'Bearer {{context.token}}' }

  - id: refund
    type: http
    name: 返金
    private: true
    args: [{ name: order_id, type: string, required: true }]
    request:
      method: POST
      url: https://api.shop.example/ja/refunds
      headers: { Authorization: 'Bearer {{context.token}}' }
    lookups:
      quote: { action: quote_refund, args: { order_id: '{{args.order_id}}' } }
    rules:
      - id: only_once
        require: '!quote.refunded'
        otherwise: このご注文はすでに返金済みです。
      - id: delivered
        require: quote.delivered_at != null
        otherwise: このご注文はお届け前のため、まだ返金できません。
      - id: within_30_days
        require: now - timestamp(quote.delivered_at) <= duration('30d')
        otherwise: このご注文は{{ quote.delivered_at | date }}のお届けで、返金期限の30日を過ぎています。
    confirm:
      title: このご注文を返金しますか？
      confirmLabel: 返金する
      cancelLabel: やめる
      rows:
        - { label: ご注文, value: '{{ args.order_id }} {{ quote.item }}' }
        - label: お支払い額
          value: "{% if quote.shipping > 0 %}{{ quote.paid | money: 'JPY' }}{% endif %}"
        - label: 差し引く送料
          value: "{% if quote.shipping > 0 %}{{ quote.shipping | money: 'JPY' }}{% endif %}"
        - { label: 返金額, value: "{{ quote.amount | money: 'JPY' }}" }
    approval: { when: quote.amount > 15000 }
    settle:
      action: refund_status
      args: { key: '{{run.id}}' }
      every: 2s
      completed: result.state == 'paid'
      failed: httpStatus == 404

  - id: refund_status
    type: http
    name: 返金状況
    args: [{ name: key, type: string, required: true }]
    request:
      url: https://api.shop.example/ja/refunds/{{args.key}}
      headers: { X-API-Key: '{{secrets.SHOP_API_KEY}}' }

  - id: add_to_cart
    type: page
    name: カートに追加
    function: addToCart
    args:
      - { name: product, label: 商品, type: string, required: true, description: Its exact name }
      - { name: quantity, label: 数量, type: number, integer: true, min: 1, max: 20, required: true }
    confirm: { title: カートに追加しますか？, confirmLabel: 追加する, cancelLabel: やめる }

  - id: search_shop
    type: knowledge
    name: ショップ内検索
    sources: [products-ja, shop-faq-ja]

flow:
  start: welcome
  nodes:
    - id: welcome
      type: message
      text: こんにちは。配送状況の確認、返金、商品探し、ご質問を承ります。下から選ぶか、ご用件を入力してください。
      next: menu
    - id: menu
      type: question
      choices:
        - { label: 配送状況を確認する, next: order_number }
        - { label: 返金を申し込む, next: orders }
        - { label: テントとハンモック, next: find }
        - { label: 担当者と話す, next: person }
      onOther: intent
    - id: intent
      type: route
      input: '{{menu.text}}'
      routes:
        - label: 配送状況の確認
          examples:
            - 注文はどこにありますか
            - 注文した商品がまだ届きません
            - 荷物はもう発送されましたか
            - 荷物が届かない、配達が遅れている
            - 頼んだものを追跡したい
          takes: [order_number]
          next: order_number
        - label: 返品・返金の申し込み
          examples:
            - 返金してください
            - 返品したい
            - 購入した商品を返します
            - 壊れていた、不良品でした
            - サイズが合わないので送り返したい
          takes: [which_order]
          next: orders
        - label: 商品の購入
          examples:
            - テント、ハンモック、寝袋を探しています
            - バックパック、ジャケット、靴下、ポールは売っていますか
            - ランタン、バーナー、充電器をカートに入れて
            - ボトルを1本とコーヒープレスを2個買いたい
            - これを3個ください
          takes: [quantity]
          next: find
        - label: ご利用条件の質問
          examples:
            - 返品の期限はいつまで、何日間ですか
            - 返品の送料は無料ですか
            - 返金はいつ入金されますか
            - 送料はいくら、お届けまで何日かかりますか
            - 保証や支払い方法について
          next: search
        - label: 担当者と話す
          examples:
            - オペレーターにつないで
            - 人間のスタッフに相談したい
            - サポートの人に代わってください
          next: person
        - { label: あいさつ, examples: [こんにちは, こんばんは, おはよう], next: welcome }
      onOther: assistant

    - id: order_number
      type: question
      text: 注文番号を教えてください（例：A1001）。
      pattern: 'A\d{4}'
      next: track
    - id: track
      type: action
      action: track_order
      args: { order_id: '{{order_number.value}}' }
      next: tracked
      onError: not_tracked
    - id: tracked
      type: message
      text: ご注文{{track.result.id}}は**{{track.result.status}}**です。
      from: [track]
      next: menu
    - id: not_tracked
      type: message
      text: >-
        {% if track.httpStatus == 404 %}ご注文{{order_number.value}}は見つかりませんでした。
        {%- else %}ただいま注文システムに接続できません。しばらくしてからお試しください。{% endif %}
      next: menu

    - { id: orders, type: action, action: list_orders, next: which_order }
    - id: which_order
      type: question
      text: '{{context.name}}様、どのご注文を返金しますか？'
      choicesFrom:
        list: orders.result.orders
        label: "{{ item.id }} · {{ item.item }} · {{ item.paid | money: 'JPY' }}"
      next: refund
    - id: refund
      type: action
      action: refund
      args: { order_id: '{{which_order.item.id}}' }
      next: refunded
      onRefused: menu
      onCancel: menu
    - id: refunded
      type: message
      text: "**{{ refund.result.amount | money: 'JPY' }}** をカードに返金しました。"
      next: menu

    - id: assistant
      type: assistant
      input: '{{menu.text}}'
      instructions: You help the customers of an outdoor shop. Prices are in yen. Be brief.
      actions: [search_shop, track_order, list_orders, refund, add_to_cart]
      history: 10
      next: menu
      onHandoff: person
      onError: search
    - id: search
      type: search
      sources: [shop-faq-ja, products-ja]
      query: '{{menu.text}}'
      next: is_product
      onEmpty: not_found
    - id: is_product
      type: condition
      when: search.hits[0].sourceId == 'products-ja'
      next: find
      otherwise: answer
    - { id: answer, type: answer, input: '{{menu.text}}', from: [search], next: menu }
    - { id: not_found, type: message, text: '該当する回答や商品は見つかりませんでした。', next: menu }

    # Products
    - id: find
      type: search
      sources: [products-ja]
      query: '{{menu.text}}'
      next: which_product
      onEmpty: not_found
    - id: which_product
      type: question
      text: ご希望に近い商品はこちらです。
      choicesFrom:
        list: find.hits
        label: '{{ item.title }}'
        text: '{{ item.text }}'
        price: "{{ item.fields.price | money: 'JPY' }}"
        image: '{{ item.fields.image }}'
        button: カートに入れる
      choices: [{ label: ほかの用件, next: menu }]
      next: quantity
    - {
        id: quantity,
        type: question,
        text: 数量を教えてください。,
        expects: number,
        min: 1,
        max: 20,
        next: add,
      }
    - id: add
      type: action
      action: add_to_cart
      args: { product: '{{which_product.item.title}}', quantity: '{{quantity.value}}' }
      next: added
      onCancel: menu
    - id: added
      type: message
      text: "カートの合計は **{{ add.result.total | money: 'JPY' }}** です。"
      next: menu

    - { id: person, type: handoff, waitSeconds: 120, next: menu, onNobody: menu }
