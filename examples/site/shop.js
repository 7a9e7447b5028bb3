import { showHelp } from './help.js';

const { lang, dataset } = document.documentElement;
const money = new Intl.NumberFormat(lang, { style: 'currency', currency: dataset.currency }).format;
const cartKey = `cart-${dataset.currency}`;
const catalogue = fetch(`${dataset.api}/products?limit=100`).then(
  async (reply) => (await reply.json()).products,
);
const readCart = () => JSON.parse(localStorage.getItem(cartKey)) ?? { count: 0, total: 0 };

function showCart() {
  const { count, total } = readCart();
  const cart = document.querySelector('#cart');
  cart.textContent = `${cart.ariaLabel} ${count}${count ? ` · ${money(total)}` : ''}`;
}

async function addToCart({ product: name, quantity }) {
  const product = (await catalogue).find((one) => one.name.toLowerCase() === name.toLowerCase());
  if (!product) throw new Error(`No product is called "${name}".`);
  const { count, total } = readCart();
  const cart = { count: count + quantity, total: total + quantity * product.price };
  localStorage.setItem(cartKey, JSON.stringify(cart));
  showCart();
  return cart;
}

// The agent's page action. This works before or after the widget has loaded.
(window.WakilAgentQueue ??= []).push(['addToCart', addToCart]);

showCart();
addEventListener('storage', showCart);
for (const { id, name, description, price, image } of await catalogue) {
  const item = document.querySelector('#product').content.firstElementChild.cloneNode(true);
  item.id = `product-${id}`;
  item.querySelector('img').src = image;
  item.querySelector('h3').textContent = name;
  item.querySelector('p').textContent = description;
  item.querySelector('b').textContent = money(price);
  item.querySelector('button').ariaLabel = `${item.querySelector('button').textContent} ${name}`;
  item.querySelector('button').onclick = () => addToCart({ product: name, quantity: 1 });
  document.querySelector('.products').append(item);
}
await showHelp(`${dataset.api}/faq`);
