import { embed } from './embed/embed';

// Only a classic script knows its own tag, and only while it first runs.
const script = document.currentScript;
if (script instanceof HTMLScriptElement && script.dataset.agent) embed(script, script.dataset.agent);
else console.error('Wakil: load the widget with <script src=".../widget.js" data-agent="ID" async>.');
