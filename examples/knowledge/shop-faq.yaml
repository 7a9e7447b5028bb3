name: Shop questions
description: Returns, shipping and warranty
language: en
request: { method: GET, url: 'https://api.shop.example/faq' }
records: { path: $.faq, id: $.id, title: $.question, text: $.answer, url: $.link }
refresh: 1h
