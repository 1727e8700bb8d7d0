// Answers each message after the number of milliseconds that it holds. See scheduling.js.

let timer = 0;

onmessage = ({ data }) => {
  clearTimeout(timer);
  timer = setTimeout(() => postMessage(null), data);
};
