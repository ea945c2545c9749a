const pile = document.getElementsByTagName("p")[0];
const buttons = document.querySelectorAll("button");

for (const button of buttons) button.onclick = () => parlor.move(Number(button.value));

parlor.onUpdate(({ view, awaited }) => {
  pile.textContent = "● ".repeat(view.stones);
  pile.ariaLabel = `Stones left: ${view.stones}`;
  for (const button of buttons) button.disabled = !awaited || Number(button.value) > view.stones;
});
