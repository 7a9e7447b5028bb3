# Reads that need a login are mocked. Tracking and searches go to the API and the sources.
visitor: { loggedIn: true, context: { name: Ana, token: test-token } }
mocks:
  - action: list_orders
    result:
      {
        orders:
          [{ id: A1002, item: Camp lantern, paid: 37 }, { id: A1004, item: Two-person tent, paid: 219 }],
      }
conversations:
  - name: Takes the order number from the question
    steps:
      - { say: Where is my order A1001?, replyContains: on its way }
      - {
          say: Where is my order A9999?,
          runs: [{ action: track_order, status: error }],
          replyContains: could not find,
        }

  - name: Refuses an order that has not been delivered
    steps:
      - say: Get a refund
        choices: [A1002 · Camp lantern · $37.00, A1004 · Two-person tent · $219.00]
      - say: A1002
        mocks: [{ action: quote_refund, result: { refunded: false, delivered_at: null } }]
        runs: [{ action: refund, refusedBy: delivered }]

  - name: Refuses an order that is too old
    steps:
      - say: Refund order A1002
        mocks: [{ action: quote_refund, result: { refunded: false, delivered_at: '2020-01-31' } }]
        runs: [{ action: list_orders }, { action: refund, refusedBy: within_30_days }]
        replyContains: January 31, 2020

  - name: Has a large refund approved, and tells when it is paid
    mocks:
      - { action: list_orders, result: { orders: [{ id: A1004, item: Two-person tent, paid: 219 }] } }
      - action: quote_refund # delivered in the future, so that this test never grows too old
        result:
          {
            item: Two-person tent,
            paid: 219,
            shipping: 0,
            amount: 219,
            refunded: false,
            delivered_at: '2999-01-01',
          }
      - { action: refund, httpStatus: 202, result: { state: processing } }
    steps:
      - say: Refund order A1004
      - { confirm: true, runs: [{ action: refund, waitingFor: approval }] }
      - { approve: true, runs: [{ action: refund, waitingFor: result }] }
      - { settle: completed, runs: [{ action: refund, status: completed }] }

  - name: Takes the quantity from the wish
    steps:
      - say: 3 camp lanterns
      - say: Camp lantern
        runs: [{ action: add_to_cart, args: { product: Camp lantern, quantity: 3 } }]

  - name: Takes no quantity from a product's name
    steps:
      - say: I want to buy a two-person tent
      - { say: Two-person tent, replyContains: How many }

  - name: Offers nothing that it does not sell
    steps:
      - { say: Do you sell a piano?, replyContains: could not find, replyLacks: jacket }

  - name: Tells returns from deliveries
    steps:
      - { say: How long do I have to return something?, replyContains: 30 days, replyLacks: working days }
      - { say: Is return shipping free?, replyContains: prepaid label, replyLacks: $5 }

  - name: Lets the visitor give up, and calls a person
    steps:
      - say: Track an order
      - { say: cancel, runs: [] }
      - { say: I want a human, handoff: true }
      - { say: Track an order, runs: [], replyContains: order number }
