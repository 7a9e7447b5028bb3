# Replace api.bank.example with your API's host, and www.bank.example with the site that shows the widget.
name: Bank assistant
language: en
allowedHosts: [api.bank.example]
allowedOrigins: [https://www.bank.example]
embed: { published: true }
context:
  mode: expiring
  sessionTtl: 30d
  visible: [name] # the only context that a model may see
  loginAction: log_in
  refreshAction: refresh
  logoutAction: log_out
actions:
  - id: log_in
    type: http
    name: Log in
    args:
      - { name: username, type: string, required: true }
      - { name: password, type: string, required: true, sensitive: true }
    request:
      method: POST
      url: https://api.bank.example/login
      body: '{"user": "{{args.username}}", "pass": "{{args.password}}"}'
    saveToContext:
      user_id: $.id
      name: $.name
      token: $.access
      refresh_token: $.refresh
      expired_at: $.expires_in

  - id: refresh # Wakil sends this itself, shortly before the token expires
    type: http
    name: Refresh the token
    private: true
    request:
      method: POST
      url: https://api.bank.example/refresh
      body: '{"refresh": "{{context.refresh_token}}"}'
    saveToContext: { token: $.access, refresh_token: $.refresh, expired_at: $.expires_in }

  - id: log_out
    type: http
    name: Log out
    private: true
    request:
      method: POST
      url: https://api.bank.example/logout
      headers: { Authorization: 'Bearer {{context.token}}' }

  - id: balance
    type: http
    name: Balance
    whenToUse: The visitor asks how much money they have.
    private: true # waits until the visitor has logged in
    request:
      url: https://api.bank.example/users/{{context.user_id}}/balance
      headers: { Authorization: 'Bearer {{context.token}}' }

  - id: transfer
    type: http
    name: Transfer
    whenToUse: The visitor wants to send money.
    private: true
    args:
      - { name: to, type: string, required: true, description: 'The account number, like 1000002' }
      - { name: amount, type: number, integer: true, min: 1, required: true, description: Amount in rupiah }
    request:
      method: POST
      url: https://api.bank.example/users/{{context.user_id}}/transfers
      headers: { Authorization: 'Bearer {{context.token}}' }
      body: '{"to": "{{args.to}}", "amount": "{{args.amount}}"}'
    success: # this bank declines with a 200, so the status code is not enough
      - { status: 200 }
      - { path: $.status, equals: success }
    confirm: { enabled: true, title: Send this money?, confirmLabel: Send, cancelLabel: Cancel }

  - id: search_bank
    type: knowledge
    name: Search the help pages
    whenToUse: The visitor asks about fees, cards or opening hours.
    sources: [bank-faq] # from examples/knowledge
    minScore: 0.3

# The choices need no model. What is typed goes to the assistant, or with no model set to a search.
flow:
  start: welcome
  nodes:
    - id: welcome
      type: message
      text: Hello! I can show your balance, send money, and answer questions about fees and cards.
      next: menu
    - id: menu
      type: question
      choices:
        - { label: My balance, next: balance }
        - { label: Send money, next: log_in }
        - { label: I lost my card, next: search }
        - { label: Log out, next: log_out }
      onOther: assistant

    - { id: balance, type: action, action: balance, next: show_balance } # private, so it asks for a login
    - id: show_balance
      type: message
      text: '{{context.name}}, your balance is **{{balance.result.display}}**.'
      from: [balance]
      next: menu

    - { id: log_in, type: login, next: payee }
    - id: payee
      type: question
      text: Which account number should it go to?
      choices: [{ label: '1000002' }, { label: '1000001' }]
      next: amount
      onOther: amount
    - id: amount
      type: question
      text: How many rupiah?
      choices: [{ label: '50000' }, { label: '250000' }]
      next: send
      onOther: send
    - id: send
      type: action
      action: transfer
      args: { to: '{{payee.text}}', amount: '{{amount.text}}' }
      next: sent
      onCancel: not_sent
      onError: declined
    - { id: sent, type: message, text: 'Your balance is now **{{send.result.display}}**.', next: menu }
    - { id: not_sent, type: message, text: You cancelled this transfer., next: menu }
    - id: declined
      type: message
      text: This transfer was not accepted. It must go to another customer's account, and be an amount in plain digits that your balance covers.
      next: menu

    - { id: log_out, type: logout, next: logged_out }
    - { id: logged_out, type: message, text: You are logged out., next: menu }

    - id: assistant
      type: assistant
      input: '{{menu.text}}'
      instructions: You help the customers of a bank. Amounts are in rupiah. Be brief.
      actions: [balance, transfer, search_bank]
      history: 10
      next: menu
      onError: no_model
    - id: no_model
      type: condition
      value: '{{assistant.errorCode}}'
      test: { equals: model_not_set }
      next: names_balance
      otherwise: model_failed
    - { id: model_failed, type: message, text: I cannot write an answer just now., next: menu }

    - {
        id: names_balance,
        type: condition,
        value: '{{menu.text}}',
        test: { contains: balance },
        next: balance,
        otherwise: search,
      }
    - id: search
      type: search
      sources: [bank-faq]
      query: '{{menu.text}}'
      minScore: 0.3
      next: found
      onEmpty: not_found
    - { id: found, type: message, text: '{{search.text}}', from: [search], next: menu }
    - id: not_found
      type: message
      text: I found nothing about that. Try asking about fees, cards or opening hours.
      next: menu
