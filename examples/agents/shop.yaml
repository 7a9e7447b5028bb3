# Replace api.shop.example with your API's host, and store the secret SHOP_API_KEY for that host.
# Replace www.shop.example with the site that shows the widget.
name: Shop assistant
language: en
allowedHosts: [api.shop.example]
allowedOrigins: [https://www.shop.example]
embed: { published: true }
actions:
  - id: get_product
    type: http
    name: Look up a product
    whenToUse: The visitor asks for the present price of a product.
    args:
      - { name: product_id, type: number, integer: true, required: true }
    request:
      url: https://api.shop.example/products/{{args.product_id}}

  - id: track_order
    type: http
    name: Track an order
    whenToUse: The visitor asks where an order is.
    args:
      - { name: order_id, type: string, required: true, description: 'The order number, like A1001' }
    request:
      url: https://api.shop.example/orders/{{args.order_id}}
      headers: { X-API-Key: '{{secrets.SHOP_API_KEY}}' }
    success:
      - { status: 200 }

  - id: return_order
    type: http
    name: Return an order
    whenToUse: The visitor wants to send back an order that was delivered.
    args:
      - { name: order_id, type: string, required: true, description: 'The order number, like A1002' }
      - { name: reason, type: string, required: true, max: 500 }
    request:
      method: POST
      url: https://api.shop.example/returns
      headers: { X-API-Key: '{{secrets.SHOP_API_KEY}}' }
      body: '{"orderId": "{{args.order_id}}", "reason": "{{args.reason}}"}'
    success:
      - { status: 201 }
    confirm: { enabled: true, title: Return this order?, confirmLabel: Return it, cancelLabel: Keep it }

  - id: add_to_cart
    type: page
    name: Add to cart
    whenToUse: The visitor wants to buy a product.
    function: addToCart # registered in examples/site/shop.js
    args:
      - { name: product, type: string, required: true, description: Its exact name in the catalogue }
      - { name: quantity, type: number, integer: true, min: 1, max: 20, required: true }
    confirm: { enabled: true, title: Add to your cart?, confirmLabel: Add it, cancelLabel: Not now }

  - id: search_shop
    type: knowledge
    name: Search the shop
    whenToUse: The visitor looks for a product, or asks about delivery, returns or warranties.
    queryHint: A few words that name the product or the topic.
    sources: [products, shop-faq] # from examples/knowledge
    topK: 3
    minScore: 0.3

# The choices need no model. What is typed goes to the assistant, or with no model set to a search.
flow:
  start: welcome
  nodes:
    - id: welcome
      type: message
      text: Hello! I can track an order, fill your cart, and answer questions about returns and delivery.
      next: menu
    - id: menu
      type: question
      choices:
        - { label: Track an order, next: which_order }
        - { label: Add to my cart, next: which_product }
        - { label: Return an order, next: which_return }
        - { label: What does shipping cost?, next: search }
        - { label: Talk to a person, next: person }
      onOther: assistant

    # Answer it in the studio's inbox.
    - { id: person, type: handoff, waitSeconds: 120, next: back_again, onNobody: menu }
    - { id: back_again, type: message, text: Is there anything else that I can do?, next: menu }

    - id: which_order
      type: question
      text: What is the order number?
      choices: [{ label: A1001 }, { label: A1002 }, { label: A1003 }]
      next: order
      onOther: order
    - id: order
      type: action
      action: track_order
      args: { order_id: '{{which_order.text}}' }
      next: order_found
      onError: order_missing
    - id: order_found
      type: message
      text: |-
        Order {{order.result.id}} is **{{order.result.status}}**.

        {{order.result.items}} · ${{order.result.total}}
      from: [order]
      next: menu
    - {
        id: order_missing,
        type: message,
        text: I could not find that order. Its number looks like A1001.,
        next: menu,
      }

    - id: which_product
      type: question
      text: What would you like? Choose one, or describe it.
      choices: [{ label: Trail backpack }, { label: Camp lantern }, { label: Rain jacket }]
      next: product
      onOther: product
    - id: product
      type: search
      sources: [products]
      query: '{{which_product.text}}'
      minScore: 0.3
      next: add
      onEmpty: no_product
    - id: add
      type: action
      action: add_to_cart
      args: { product: '{{product.title}}', quantity: 1 }
      next: added
      onCancel: not_added
    - {
        id: added,
        type: message,
        text: 'Your cart now comes to **${{add.result.total}}**.',
        from: [add],
        next: menu,
      }
    - { id: not_added, type: message, text: Your cart is as it was., next: menu }
    - { id: no_product, type: message, text: We do not sell anything like that., next: menu }

    - id: which_return
      type: question
      text: Which order would you like to send back?
      choices: [{ label: A1002 }]
      next: why
      onOther: why
    - id: why
      type: question
      text: What is the reason?
      choices: [{ label: It arrived damaged }, { label: I changed my mind }]
      next: send_back
      onOther: send_back
    - id: send_back
      type: action
      action: return_order
      args: { order_id: '{{which_return.text}}', reason: '{{why.text}}' }
      next: returned
      onCancel: menu
      onError: not_returned
    - { id: returned, type: message, text: 'Your return number is **{{send_back.result.id}}**.', next: menu }
    - {
        id: not_returned,
        type: message,
        text: 'Only a delivered order can be returned, and only once.',
        next: menu,
      }

    - id: assistant
      type: assistant
      input: '{{menu.text}}'
      instructions: You help the customers of an outdoor shop. Prices are in dollars. Be brief.
      actions: [search_shop, get_product, track_order, return_order, add_to_cart]
      history: 10
      next: menu
      onHandoff: person
      onError: no_model
    - id: no_model
      type: condition
      value: '{{assistant.errorCode}}'
      test: { equals: model_not_set }
      next: names_order
      otherwise: model_failed
    - { id: model_failed, type: message, text: I cannot write an answer just now., next: menu }

    - {
        id: names_order,
        type: condition,
        value: '{{menu.text}}',
        test: { contains: A100 },
        next: which_order,
        otherwise: own_order,
      }
    - {
        id: own_order,
        type: condition,
        value: '{{menu.text}}',
        test: { contains: is my order },
        next: which_order,
        otherwise: names_cart,
      }
    - {
        id: names_cart,
        type: condition,
        value: '{{menu.text}}',
        test: { contains: cart },
        next: which_product,
        otherwise: search,
      }
    - id: search
      type: search
      sources: [shop-faq, products]
      query: '{{menu.text}}'
      minScore: 0.3
      next: found
      onEmpty: not_found
    - { id: found, type: message, text: '{{search.text}}', from: [search], next: menu }
    - id: not_found
      type: message
      text: I found nothing about that. Try asking about a product, delivery, returns or the warranty.
      next: menu
