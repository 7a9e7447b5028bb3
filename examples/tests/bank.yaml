visitor: { loggedIn: true, context: { user_id: u1, name: Ana, token: test-token } }
mocks:
  - { action: balance, result: { balance: 2500000 } }
  - { action: list_payees, result: { payees: [{ name: Budi, account: '1000002' }] } }
  - { action: get_payee, result: { name: Budi, account: '1000002' } }
  - { action: transfer, result: { status: success, balance: 2450000 } }
conversations:
  - name: Sends money only after the button
    steps:
      - say: Transfer uang
      - say: Budi
      - say: Rp 50.000
        runs: [{ action: transfer, args: { to: '1000002', amount: 50000 }, status: waiting }]
      - say: ya
      - { confirm: true, runs: [{ action: transfer, status: completed }], replyContains: 2.450.000 }

  - name: Takes the payee and the amount from one sentence
    steps:
      - say: Transfer 75rb ke rekening 1000002
        runs: [{ action: list_payees }, { action: transfer, args: { to: '1000002', amount: 75000 } }]

  - name: Does not take an account number for an amount
    steps:
      - { say: Transfer ke 1000002, runs: [{ action: list_payees }], replyContains: Berapa jumlahnya }

  - name: Keeps to the daily limit
    steps:
      - say: kirim 2 juta
      - { say: Budi, runs: [{ action: transfer, refusedBy: daily_limit }] }

  - name: Answers a question that is asked in the middle of a transfer
    steps:
      - say: Transfer uang
      - { say: What is my balance?, replyContains: 2.500.000 }
      - { say: Balance please, replyContains: 2.500.000, replyLacks: biaya }
