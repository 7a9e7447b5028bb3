# What visitors might type at the demo's menu, each with the place that it should reach. A model wrote these before the
# agents' examples and answers were written. They measure the agents, so do not change them or copy them into examples/.
# A place is an errand, the topic of an answer, a product, or none where the agent has no answer.
shop:
  - { say: 'my package still hasnt shown up', errand: track }
  - { say: 'Can you check the status of A1003 for me?', errand: track }
  - { say: 'has my stuff been sent yet', errand: track }
  - { say: 'I want my money back', errand: refund }
  - { say: 'The lantern came broken, I need to send it back', errand: refund }
  - { say: 'refund pls', errand: refund }
  - { say: 'can I speak with someone real', errand: person }
  - { say: 'get me customer service', errand: person }
  - { say: 'How many days do I have to change my mind?', answer: return-period }
  - { say: 'Do I have to pay postage to send something back?', answer: return-cost }
  - { say: 'how much is delivery', answer: shipping-cost }
  - { say: 'How fast do you ship?', answer: delivery-time }
  - { say: 'are your tents guaranteed', answer: warranty }
  - { say: 'Can I pay with PayPal?', answer: payment }
  - { say: 'how long until the refund shows on my card', answer: refund-time }
  - { say: 'looking for a waterproof backpack', product: 1 }
  - { say: 'do you have sleeping bags', product: 5 }
  - { say: "I'll take two hammocks", product: 11 }
  - { say: 'something to charge my phone while camping', product: 12 }
  - { say: 'Do you sell kayaks?', none: true }
  - { say: 'are you hiring', none: true }
  - { say: "what's the weather like tomorrow", none: true }
shop-ja:
  - { say: '頼んだ荷物がまだ届かないんですが', errand: track }
  - { say: '買ったものを返したいです', errand: refund }
  - { say: '人と話せますか', errand: person }
  - { say: '送料っていくらかかりますか？', answer: shipping-cost }
  - { say: '返品は何日以内ならできますか', answer: return-period }
  - { say: 'クレジットカードは使えますか', answer: payment }
  - { say: '二人で使えるテントを探しています', product: 4 }
  - { say: 'ギターは置いてますか', none: true }
bank:
  - { say: 'saldo saya tinggal berapa ya', errand: balance }
  - { say: 'mau cek sisa uang di tabungan', errand: balance }
  - { say: 'tolong kirimin 50rb ke 1000002', errand: transfer }
  - { say: 'mau tf ke teman', errand: transfer }
  - { say: 'bisa ngomong sama CS?', errand: person }
  - { say: 'kartu ATM saya hilang gimana dong', answer: lost-card }
  - { say: 'biaya admin per bulan berapa', answer: monthly-fee }
  - { say: 'sehari maksimal bisa transfer berapa?', answer: daily-limit }
  - { say: 'hari sabtu kantor buka nggak', answer: opening-hours }
  - { say: 'harga emas hari ini berapa', none: true }
