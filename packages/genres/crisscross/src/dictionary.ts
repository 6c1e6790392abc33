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
