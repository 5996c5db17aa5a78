// The words of the forms in tournaments/forms/entries/ that a tablet can draw for itself.
export const formsIn = ({ coin_plural: coins }) => ({
  low: {
    question: "Who had the low card?",
    hint: "Tap their name. For a tie, tap each one.",
    mark: "Low card",
    unticked: "Tap who had the low card first.",
    button: "Record round",
    several: true,
  },
  match: {
    menu: [`Match the ${coins} on the table`, "Catch up after missed rounds."],
    button: "They match now",
  },
  winner: {
    menu: ["Just record the winner", "End the game without the rest of it."],
    question: "Who won?",
    hint: "This ends the game. If they shared it, tap each one.",
    mark: "Winner",
    unticked: "Tap the winner's name first.",
    button: "Record the winner",
    several: true,
  },
  left: {
    menu: ["Someone is leaving", "Take a player out of this game."],
    question: "Who is leaving this game?",
    hint: "They lose this game, and sit out later ones.",
    mark: "Leaving",
    unticked: "Tap the name of whoever is leaving first.",
    button: "Take them out",
  },
  dealer: {
    menu: ["Wrong dealer", "Choose who is really dealing."],
    question: "Who is really dealing?",
    hint: "Tap their name.",
    mark: "Deals",
    unticked: "Tap the dealer's name first.",
    button: "Change the dealer",
  },
  stop: {
    menu: ["Stop this game", "It's closing time, and it won't be finished."],
    button: "Stop the game",
  },
});
