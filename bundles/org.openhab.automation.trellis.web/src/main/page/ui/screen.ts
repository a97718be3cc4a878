/** Whether the screen has the phone's layout, which shows a list or what is chosen in it, but not both. */
export const isNarrow = () => matchMedia("(max-width: 800px)").matches;
