# Replace api.shop.example with your API's host, and store the secret SHOP_API_KEY for that host.
# Replace www.shop.example with the site that shows the widget.
name: Shop assistant
language: en
allowedHosts: [api.shop.example]
allowedOrigins: [https://www.shop.example]
imageHosts: [www.shop.example]
embed: { published: true }
context: { loginAction: log_in, visible: [name] }

actions:
  - id: log_in
    type: http
    name: Log in
    args:
      - { name: username, label: Username, type: string, required: true }
      - { name: password, label: Password, type: string, required: true, sensitive: true }
    request: { method: POST, url: https://api.shop.example/login }
    saveToContext: { name: $.name, token: $.access }

  - id: track_order
    type: http
    name: Track an order
    args: [{ name: order_id, type: string, required: true, description: 'Like A1001' }]
    request:
      url: https://api.shop.example/tracking/{{args.order_id}}
      headers: { X-API-Key: '{{secrets.SHOP_API_KEY}}' }

  - id: list_orders
    type: http
    name: Your orders
    private: true # waits until the visitor has logged in
    request:
      url: https://api.shop.example/orders
      headers: { Authorization: 'Bearer {{context.token}}' }

  - id: quote_refund
    type: http
    name: Quote a refund
    private: true
    args: [{ name: order_id, type: string, required: true }]
    request:
      url: https://api.shop.example/orders/{{args.order_id}}/quote
      headers: { Authorization: 'Bearer {{context.token}}' }

  # Its rules, card and approval hold for any caller: this flow, a model, a key or an MCP client.
  - id: refund
    type: http
    name: Refund
    private: true
    args: [{ name: order_id, type: string, required: true }]
    request:
      method: POST
      url: https://api.shop.example/refunds
      headers: { Authorization: 'Bearer {{context.token}}' }
    lookups:
      quote: { action: quote_refund, args: { order_id: '{{args.order_id}}' } }
    rules:
      - id: only_once
        require: '!quote.refunded'
        otherwise: That order has already been refunded.
      - id: delivered
        require: quote.delivered_at != null
        otherwise: That order has not been delivered, so it cannot be refunded yet.
      - id: within_30_days
        require: now - timestamp(quote.delivered_at) <= duration('30d')
        otherwise: That order came on {{ quote.delivered_at | date }}, and refunds end after 30 days.
    confirm:
      title: Refund this order?
      confirmLabel: Refund it
      cancelLabel: Keep it
      rows: # an empty row is left out
        - { label: Order, value: '{{ args.order_id }}, {{ quote.item }}' }
        - label: You paid
          value: "{% if quote.shipping > 0 %}{{ quote.paid | money: 'USD' }}{% endif %}"
        - label: Less shipping
          value: "{% if quote.shipping > 0 %}{{ quote.shipping | money: 'USD' }}{% endif %}"
        - { label: You get back, value: "{{ quote.amount | money: 'USD' }}" }
    approval: { when: quote.amount > 100 }
    settle: # the API answers a large refund with 202, and pays it a little later
      action: refund_status
      args: { key: '{{run.id}}' }
      every: 2s
      completed: result.state == 'paid'
      failed: httpStatus == 404

  - id: refund_status
    type: http
    name: Check a refund
    args: [{ name: key, type: string, required: true }]
    request:
      url: https://api.shop.example/refunds/{{args.key}}
      headers: { X-API-Key: '{{secrets.SHOP_API_KEY}}' }

  - id: add_to_cart
    type: page
    name: Add to cart
    function: addToCart # registered in examples/site/shop.js
    args:
      - { name: product, label: Product, type: string, required: true, description: Its exact name }
      - { name: quantity, label: Quantity, type: number, integer: true, min: 1, max: 20, required: true }
    confirm: { title: Add to your cart?, confirmLabel: Add it, cancelLabel: Not now }

  - id: search_shop
    type: knowledge
    name: Search the shop
    sources: [products, shop-faq] # from examples/knowledge

flow:
  start: welcome
  nodes:
    - id: welcome
      type: message
      text: Hello! I can track or refund an order, find gear, and answer questions. Choose below, or just type.
      next: menu
    - id: menu
      type: question
      choices:
        - { label: Track an order, next: order_number }
        - { label: Get a refund, next: orders }
        - { label: Tents and hammocks, next: find }
        - { label: Talk to a person, next: person }
      onOther: intent
    - id: intent
      type: route
      input: '{{menu.text}}'
      routes:
        - label: Track an order
          examples:
            - Where is my order?
            - Can you check my order status?
            - Has my parcel been shipped, sent or dispatched yet?
            - My package has not arrived yet
            - My package hasn't turned up
            - My things are late, I am still waiting
            - Where is the stuff that I ordered? Nothing came
            - Track my delivery, or give me an update on it
          takes: [order_number]
          next: order_number
        - label: Refund an order
          examples:
            - I would like a refund
            - Return my purchase
            - Give me the money back
            - It is damaged, broken or faulty
            - Wrong size, I am sending it back
            - It does not fit, so I want to send it back
            - I need to return what I bought, and be refunded
            - Make a return or an exchange
          takes: [which_order]
          next: orders
        - label: Buy a product
          examples:
            - I am looking to buy a tent, a hammock or a sleeping bag
            - Do you sell backpacks, jackets, socks or trekking poles?
            - Add a camp lantern, a stove or a solar charger to my cart
            - I'll have one bottle and two coffee presses
            - Show me gear for camping, hiking or charging a phone
          takes: [quantity]
          next: find
        - label: Ask about the shop's terms
          examples:
            - How long do I have to return something? How many days?
            - Is it free to send an item back, or do I pay for shipping?
            - Who pays the return postage?
            - How long does a refund take to reach my card?
            - When do refunds arrive? What is the policy?
            - How much does delivery cost, and how fast is it?
            - Is there a warranty or a guarantee?
            - How can I pay? Which cards are accepted?
          next: search
        - label: Talk to a person
          examples:
            - I want a human
            - Speak to an agent, an operator or a representative
            - Is somebody real there? Is someone from your staff?
            - Contact customer support
          next: person
        - { label: Greet, examples: [Hello, Hi, Good morning], next: welcome }
      onOther: assistant

    # Tracking
    - id: order_number
      type: question
      text: What is the order number? It looks like A1001.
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
      text: Order {{track.result.id}} is **{{track.result.status}}**.
      from: [track]
      next: menu
    - id: not_tracked
      type: message
      text: >-
        {% if track.httpStatus == 404 %}I could not find order {{order_number.value}}.
        {%- else %}I cannot reach our order system just now. Please try again soon.{% endif %}
      next: menu

    # Refunds
    - { id: orders, type: action, action: list_orders, next: which_order }
    - id: which_order
      type: question
      text: Which order would you like refunded, {{context.name}}?
      choicesFrom:
        list: orders.result.orders
        label: "{{ item.id }} · {{ item.item }} · {{ item.paid | money: 'USD' }}"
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
      text: "**{{ refund.result.amount | money: 'USD' }}** is on its way back to your card."
      next: menu

    # Answers. With no model, the assistant leaves by onError.
    - id: assistant
      type: assistant
      input: '{{menu.text}}'
      instructions: You help the customers of an outdoor shop. Prices are in dollars. Be brief.
      actions: [search_shop, track_order, list_orders, refund, add_to_cart]
      history: 10
      next: menu
      onHandoff: person
      onError: search
    - id: search
      type: search
      sources: [shop-faq, products]
      query: '{{menu.text}}'
      next: is_product
      onEmpty: not_found
    - id: is_product
      type: condition
      when: search.hits[0].sourceId == 'products'
      next: find
      otherwise: answer
    - { id: answer, type: answer, input: '{{menu.text}}', from: [search], next: menu }
    - {
        id: not_found,
        type: message,
        text: 'I could not find an answer to that, or a product like it.',
        next: menu,
      }

    # Products
    - id: find
      type: search
      sources: [products]
      query: '{{menu.text}}'
      next: which_product
      onEmpty: not_found
    - id: which_product
      type: question
      text: This is the closest that we have.
      choicesFrom:
        list: find.hits
        label: '{{ item.title }}'
        text: '{{ item.text }}'
        price: "{{ item.fields.price | money: 'USD' }}"
        image: '{{ item.fields.image }}'
        button: Add to cart
      choices: [{ label: Something else, next: menu }]
      next: quantity
    - { id: quantity, type: question, text: How many?, expects: number, min: 1, max: 20, next: add }
    - id: add
      type: action
      action: add_to_cart
      args: { product: '{{which_product.item.title}}', quantity: '{{quantity.value}}' }
      next: added
      onCancel: menu
    - id: added
      type: message
      text: "Your cart now comes to **{{ add.result.total | money: 'USD' }}**."
      next: menu

    # An operator answers in the studio's inbox.
    - { id: person, type: handoff, waitSeconds: 120, next: menu, onNobody: menu }
