/** Everyday words for the generator, where the user brings none. */
export const WORDS: string = `\
ant arm art ear egg elm end eye hat hen ice ink map net oak oar owl pen pot rat red sea sun tea ten toe \
acre area bean bear bell boat cake coat corn door east echo fern fire gate goat hand hare hill iron kite lake lamp \
lane leaf lion mile moon nest nose note oven pear pine rain reed ring road rope rose salt sand seal seed star tent \
tide tree wind \
acorn apple arrow beach bread chair cloud coast dance dream eagle earth field flame grape grass heart honey horse \
house lemon light melon metal night north ocean olive onion otter paper pearl piano plant radio river salad sheep \
shore snail spoon stone storm table tiger toast tower train water whale \
anchor animal autumn basket bottle bridge candle carpet carrot castle circle desert dinner engine forest garden \
hammer insect island kettle ladder letter market meadow mirror needle orange parrot pencil planet rabbit ribbon \
saddle season silver spider spring stream street summer ticket tomato tunnel turtle valley window winter \
balloon blanket captain chimney compass concert curtain diamond dolphin evening feather harvest kitchen lantern \
leopard lobster morning oatmeal orchard ostrich pattern penguin picture rainbow station teacher thunder tractor \
trumpet village volcano weather \
airplane calendar elephant envelope festival hospital language mountain notebook painting reindeer sandwich \
squirrel treasure triangle umbrella \
adventure butterfly chocolate crocodile newspaper orchestra pineapple telescope waterfall`;

/** By grade: words of one length and of few letters, so that neither a slot's length nor one crossing gives a word away. */
export const ALIKE_WORDS: Readonly<Record<string, string>> = {
  hard: `\
aisle alert alien alone altar arena arise arose asset aster atlas easel eaten elite enter erase inert inlet irate \
laser later learn lease least liner loose loser noise nasal onset otter raise ratio renal reset resin rinse risen \
roast saint salon satin sense siren slant slate sleet snail snare sneer snore solar stain stair stale stall stare \
start state steal steel steer stern stole stone stool store taint talon taste tease tenor tense terse title toast \
total trail train trait treat trial`,
  expert: `\
aloe also alto ante area aria earl earn ease east else iron isle lair lane last late lean lens lent less lest liar \
line lint lion list loan lone lore lose loss lost nail near neat nest nine none nose note oral rail rain rant rare \
rate real rear reel rent rest riot rise rite roar role root rose sail sale salt sane seal seat seer sent silo silt \
site slat slit slot soar soil sole sore sort star stir tail tale tall tart teal tear teen tell tent tern test tier \
tile tilt tint toil tone tool tore torn tree trio trot`,
};
