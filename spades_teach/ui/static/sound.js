// Synthesizes the table's sounds and music, and buzzes a phone. Silent until turned on.

// Notes are semitones above middle C, played one after another.
const CUES = {
  card: { snap: true },
  bid: { notes: [7] },
  turn: { snap: true, notes: [12], buzz: [25] },
  trick: { snap: true, notes: [12, 19], buzz: [15, 40, 15] },
  refusal: { notes: [-8, -11], buzz: [70] },
  round: { notes: [7, 11, 14] },
  win: { notes: [0, 4, 7, 12, 16, 19, 24], buzz: [60, 50, 60, 50, 160] },
  loss: { notes: [7, 3, 0, -5], buzz: [160] },
};
const CHORDS = [[-12, 4, 7, 11], [-15, 0, 4, 7], [-10, 5, 9, 12], [-17, 2, 5, 11]];
const BAR_SECONDS = 3.2;

let context;

function audio() {
  context ??= new AudioContext();
  context.resume();
  return context;
}

function voice(source, delay, seconds, volume) {
  const start = context.currentTime + delay;
  const gain = new GainNode(context, { gain: 0 });
  gain.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + 0.005);
  gain.gain.exponentialRampToValueAtTime(0.0001, start + seconds);
  source.connect(gain).connect(context.destination);
  source.start(start);
  source.stop(start + seconds);
}

function note(semitones, delay, seconds, volume) {
  const frequency = 261.63 * 2 ** (semitones / 12);
  voice(new OscillatorNode(audio(), { type: "triangle", frequency }), delay, seconds, volume);
}

function snap() {
  const buffer = audio().createBuffer(1, 4000, 22050);
  buffer.getChannelData(0).forEach((_, index, noise) => (noise[index] = Math.random() * 2 - 1));
  voice(new AudioBufferSourceNode(context, { buffer }), 0, 0.09, 0.2);
}

export default () => {
  let views = 0;
  let bars = 0;
  let timer;

  function playBar() {
    if (audio().state !== "running") return;
    const [bass, ...chord] = CHORDS[bars++ % CHORDS.length];
    note(bass, 0, BAR_SECONDS, 0.06);
    [0, 1, 2, 1, 2, 0].forEach((place, beat) => note(chord[place], (beat + 1) * 0.4, 1.6, 0.025));
  }

  function keepMusic(model) {
    const wanted = views > 0 && model.get("music");
    if (!wanted) timer = clearInterval(timer);
    else if (!timer) {
      timer = setInterval(playBar, BAR_SECONDS * 1000);
      playBar();
    }
  }

  return {
    initialize({ model }) {
      model.on("change:music", () => keepMusic(model));
      model.on("msg:custom", ({ cue }) => {
        const { snap: snaps, notes = [], buzz } = CUES[cue];
        if (views && model.get("sound")) {
          if (snaps) snap();
          notes.forEach((semitones, place) => note(semitones, place * 0.09, 0.35, 0.12));
        }
        if (views && buzz && model.get("vibration")) navigator.vibrate?.(buzz);
      });
    },
    render({ model }) {
      views += 1;
      keepMusic(model);
      return () => {
        views -= 1;
        keepMusic(model);
      };
    },
  };
};
