name: Bank questions
description: Fees, cards and opening hours
language: en
request: { method: GET, url: 'https://api.bank.example/faq' }
records: { path: $.faq, id: $.id, title: $.question, text: $.answer, url: $.link }
refresh: 1h
