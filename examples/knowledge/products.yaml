name: Product catalogue
description: What the shop sells
language: en
request: { method: GET, url: 'https://api.shop.example/products?limit=5' }
success: [{ status: 200 }]
records: { path: $.products, id: $.id, title: $.name, text: $.description, url: $.link }
show: [price, image]
pagination: { type: nextUrl, path: $.next }
refresh: 1h
