import type { LessonText } from "../../outline.ts";

export const lesson: LessonText<"replays"> = {
  title: "Mesmas entradas, mesmo jogo",
  summary:
    "Uma só ideia sustenta os cinco jogos. Ela dá replays de graça, e é tudo de que você precisa para criar um sexto.",
  sections: {
    twins: {
      heading: "Dois jogos, uma gravação",
      before: [
        "Estes são dois jogos separados. Um não enxerga o outro; os dois apenas recebem a mesma lista de movimentos do ponteiro.",
      ],
      picture: "Duas partidas de Breakout lado a lado.",
      task: "Aperte reproduzir: eles nunca se desencontram. Depois desloque o ponteiro da direita em um ou dois pixels.",
      after: [
        "Os dois códigos são impressões digitais dos estados inteiros. Com a mesma configuração e as mesmas entradas nos mesmos instantes, eles coincidem o tempo todo. Um jogo assim se chama determinístico. Para continuar sendo, as regras precisam abrir mão de duas coisas: o acaso de verdade e o relógio de verdade.",
      ],
    },
    dice: {
      heading: "Um acaso que se repete",
      before: [
        "A comida do Snake tem de surgir em um lugar inesperado, mas `Math.random()` a poria em outro lugar no replay. Por isso os jogos trazem os próprios dados de jogar. Eles são um número no estado, a semente, que cada lance faz avançar e embaralha até virar um resultado.",
      ],
      picture: "Uma fileira de dados, lançados a partir de uma semente.",
      task: "Memorize os primeiros dados. Mude a semente e depois volte a ela.",
      after: [
        "Os lances parecem aleatórios, e sementes vizinhas não têm nada em comum. Mas a mesma semente sempre dá os mesmos lances. Dê a todo mundo a data de hoje como semente, e você tem um desafio diário sem servidor.",
      ],
    },
    frames: {
      heading: "Um tempo que se repete",
      before: [
        "Uma tela desenha 60 quadros por segundo, e outra, 144. Se a bola andasse uma vez por quadro, elas jogariam jogos diferentes. Por isso um quadro nunca move nada sozinho. Ele só diz à partida que horas são.",
      ],
      picture: "O primeiro segundo de Breakout, com uma bola esmaecida para cada quadro desenhado.",
      task: "Vá ao último quadro e mude a taxa de quadros. A impressão digital muda?",
      after: [
        "Uma tela lenta executa vários tiques em um quadro, e uma rápida muitas vezes não executa nenhum. Depois de um segundo, as duas executaram os mesmos tiques. O tempo é um número inteiro de trezentos avos de segundo, então não há erros de arredondamento para acumular.",
      ],
    },
    tape: {
      heading: "Um replay é uma lista",
      before: [
        "Agora uma gravação não precisa de imagens nem de posições. Ela é a configuração, mais o que o jogador fez e quando. Esta partida de Snake são três toques de tecla.",
      ],
      picture:
        "Uma partida de Snake sobre uma linha do tempo, com um anel para cada uma das três curvas.",
      task: "Arraste as curvas pela linha para reescrever a história. Consegue levar a cobra até a maçã?",
      after: [
        "`feed` oferece uma jogada às regras e só a guarda se elas aceitarem. Para ver um replay, entregue a lista a uma partida nova. Para conferir uma pontuação, faça o mesmo sem desenhar. Para voltar no tempo, comece de novo e pare mais cedo, que é o que quase todo controle destas lições vem fazendo.",
      ],
    },
    catch: {
      heading: "Sua vez: um sexto jogo",
      before: [
        "A casca dos jogos, o shell, não sabe nada de tijolos nem de cobras. Dê a ela regras e uma vista, e ela entra com relógio, teclas, controles, pausa, temas e recordes. Aqui está um jogo de que ela nunca tinha ouvido falar.",
      ],
      after: [
        "Os arquivos abaixo são o jogo inteiro, exatamente como roda aqui. Crie uma pasta vazia e vá salvando cada um nela.",
      ],
    },
    ownRules: {
      heading: "Escreva as regras",
      before: [
        "As regras são três funções. `begin` cria o primeiro estado, só com valores simples. `input` aplica uma jogada e diz se ela significou algo. `tick` roda quando chega a hora de `due`, e marca a próxima.",
        "Você já viu todas as peças: `clamp` na raquete, `overlap` no Escape e `roll` nos dados. `report` conta ao shell onde algo aconteceu, para que ele responda com uma ondinha ou um som.",
      ],
    },
    ownView: {
      heading: "Desenhe",
      before: [
        "Uma vista lê o estado e nunca o altera. `scenery` desenha o que fica parado, e `actors`, o que se move. As cores são papéis, como `player` e `goal`, e assim o seu jogo acompanha sozinho páginas claras e escuras.",
      ],
    },
    ownTag: {
      heading: "Dê uma tag a ele",
      before: [
        "`defineGame` junta regras, vista e textos, e registra `<arcade-catch>`. As teclas já funcionam; `paddle` e `tapToStart` acrescentam o ponteiro. Salve os dois arquivos abaixo e rode estes comandos na sua pasta, com o caminho da sua própria cópia do Pocket Arcade. O último mostra um endereço para abrir.",
      ],
    },
    ownCheck: {
      heading: "Prove que ele se repete",
      before: [
        "Suas regras não tocam em tela nem em relógio, então também rodam no Node. `node check.js` põe um robô de uma linha para jogar uma partida inteira, repete as entradas dele e compara os dois finais.",
      ],
      after: [
        "Depois deixe o jogo com a sua cara. Faça cair duas estrelas de uma vez, como faria o quebra-blocos. Acelere-as com uma tabela, como faz o Escape. Enquanto isto imprimir `true`, o seu jogo tem replays.",
      ],
    },
  },
};
