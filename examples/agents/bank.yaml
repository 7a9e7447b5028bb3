# Replace api.bank.example with your API's host, and www.bank.example with the site that shows the widget.
name: Asisten bank
language: id
timeZone: Asia/Jakarta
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
    name: Masuk
    args:
      - { name: username, label: Nama pengguna, type: string, required: true }
      - { name: password, label: Kata sandi, type: string, required: true, sensitive: true }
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
    name: Perbarui token
    private: true
    request:
      method: POST
      url: https://api.bank.example/refresh
      body: '{"refresh": "{{context.refresh_token}}"}'
    saveToContext: { token: $.access, refresh_token: $.refresh, expired_at: $.expires_in }

  - id: log_out
    type: http
    name: Keluar
    private: true
    request:
      method: POST
      url: https://api.bank.example/logout
      headers: { Authorization: 'Bearer {{context.token}}' }

  - id: balance
    type: http
    name: Saldo
    private: true # waits until the visitor has logged in
    request:
      url: https://api.bank.example/users/{{context.user_id}}/balance
      headers: { Authorization: 'Bearer {{context.token}}' }

  - id: list_payees
    type: http
    name: Daftar penerima
    private: true
    request:
      url: https://api.bank.example/users/{{context.user_id}}/payees
      headers: { Authorization: 'Bearer {{context.token}}' }

  - id: get_payee
    type: http
    name: Cek penerima
    private: true
    args: [{ name: account, type: string, required: true }]
    request:
      url: https://api.bank.example/users/{{context.user_id}}/payees/{{args.account}}
      headers: { Authorization: 'Bearer {{context.token}}' }

  - id: transfer
    type: http
    name: Transfer
    private: true
    args:
      - { name: to, type: string, required: true, description: 'The account number, like 1000002' }
      - { name: amount, type: number, integer: true, min: 1, required: true, description: In rupiah }
    request:
      method: POST
      url: https://api.bank.example/users/{{context.user_id}}/transfers
      headers: { Authorization: 'Bearer {{context.token}}' }
    success: # this bank declines with a 200, so the status code is not enough
      - { status: 200 }
      - { path: $.status, equals: success }
    lookups:
      own: { action: balance }
      payee: { action: get_payee, args: { account: '{{args.to}}' }, otherwise: Penerima itu tidak terdaftar. }
    rules:
      - { id: covered, require: args.amount <= own.balance, otherwise: Saldo Anda tidak cukup. }
    limits:
      - id: daily_limit
        per: 1d
        sum: args.amount
        atMost: 1000000
        otherwise: Transfer ini melebihi limit harian Rp 1.000.000.
    confirm:
      title: Kirim uang ini?
      confirmLabel: Kirim uang
      cancelLabel: Batal
      rows:
        - { label: Penerima, value: '{{ payee.name }}' }
        - { label: Rekening, value: '{{ args.to }}' }
        - { label: Jumlah, value: "{{ args.amount | money: 'IDR' }}" }

  - id: search_bank
    type: knowledge
    name: Cari di pusat bantuan
    sources: [bank-faq] # from examples/knowledge

flow:
  start: welcome
  nodes:
    - id: welcome
      type: message
      text: Halo! Saya bisa mengecek saldo, mengirim uang, dan menjawab pertanyaan. Pilih di bawah, atau ketik saja.
      next: menu
    - id: menu
      type: question
      choices:
        - { label: Cek saldo, next: balance }
        - { label: Transfer uang, next: payees }
        - { label: Bicara dengan petugas, next: person }
      onOther: intent
    - id: intent
      type: route
      input: '{{menu.text}}'
      routes:
        - label: Cek saldo
          examples:
            - Berapa saldo saya?
            - Lihat isi rekening
            - Sisa uang tabungan saya
            - Uang atau duit saya masih berapa?
            - What is my balance?
          next: balance
        - label: Kirim atau transfer uang
          examples:
            - Kirim uang ke teman
            - Kirimkan dana ke rekening lain
            - Kirimin duit buat keluarga
            - Mau transfer, tf, atau bayar seseorang
            - Transfer ke Budi
            - Transfer ke Ana
            - Send money
          takes: [payee, amount]
          next: payees
        - label: Tanya ketentuan bank
          examples:
            - Berapa biaya transfer dan biaya admin bulanan?
            - Berapa limit atau batas maksimal transfer per hari?
            - Kartu saya hilang atau tertelan
            - Jam berapa kantor cabang buka?
          next: search
        - label: Bicara dengan petugas
          examples:
            - Hubungi customer service
            - Sambungkan ke CS
            - Mau ngobrol atau ngomong sama orang
            - Talk to a person
          next: person
        - { label: Salam, examples: [Halo, Hai, Selamat pagi], next: welcome }
      onOther: assistant

    # The balance
    - { id: balance, type: action, action: balance, next: show_balance }
    - id: show_balance
      type: message
      text: "{{context.name}}, saldo Anda **{{ balance.result.balance | money: 'IDR' }}**."
      from: [balance]
      next: menu

    # Transfers
    - { id: payees, type: action, action: list_payees, next: payee }
    - id: payee
      type: question
      text: Kirim ke siapa?
      choicesFrom: { list: payees.result.payees, label: '{{ item.name }} · {{ item.account }}' }
      next: amount
    - id: amount
      type: question
      text: Berapa jumlahnya? Misalnya Rp 50.000 atau 50rb.
      expects: number
      min: 1000
      next: send
    - id: send
      type: action
      action: transfer
      args: { to: '{{payee.item.account}}', amount: '{{amount.value}}' }
      next: sent
      onRefused: menu
      onCancel: menu
    - id: sent
      type: message
      text: "Saldo Anda sekarang **{{ send.result.balance | money: 'IDR' }}**."
      next: menu

    # Answers. With no model, the assistant leaves by onError.
    - id: assistant
      type: assistant
      input: '{{menu.text}}'
      instructions: You help the customers of a bank. Amounts are in rupiah. Be brief.
      actions: [balance, list_payees, transfer, search_bank]
      history: 10
      next: menu
      onHandoff: person
      onError: search
    - { id: search, type: search, sources: [bank-faq], query: '{{menu.text}}', next: answer }
    - { id: answer, type: answer, input: '{{menu.text}}', from: [search], next: menu }

    # An operator answers in the studio's inbox.
    - { id: person, type: handoff, waitSeconds: 120, next: menu, onNobody: menu }
