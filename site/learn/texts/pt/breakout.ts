import type { LessonText } from "../../outline.ts";

export const lesson: LessonText<"breakout"> = {
  title: "Uma bola, uma raquete e quarenta números",
  summary:
    "Monte um muro a partir de uma lista, ponha a bola para andar e descubra por que a raquete não é um espelho.",
  sections: {
    shot: {
      heading: "Mire uma jogada",
      before: [
        "A linha tracejada é o futuro. As próprias regras do jogo a calculam de novo sempre que você move alguma coisa.",
      ],
      picture: "Um campo de Breakout, com o caminho da bola da raquete até os tijolos.",
      task: "Arraste um pouco para os lados o anel da raquete. Consegue fazer a bola voltar por onde veio?",
      after: [
        "Poucos pixels mudam a jogada inteira, e mesmo assim nada aqui é acaso. O jogo é um punhado de números e algumas regras para mudá-los. Vamos montá-lo, uma regra de cada vez.",
      ],
    },
    grid: {
      heading: "Montando a grade",
      before: [
        "O muro parece feito de linhas e colunas, mas fica guardado como uma lista simples de quarenta números. Cada número diz quantos acertos o tijolo ainda aguenta, e 0 quer dizer que ele se foi.",
        "Nenhum tijolo lembra onde está. O lugar sai do índice: divida pelas oito colunas, e a parte inteira é a linha, enquanto o resto é a coluna.",
      ],
      picture: "O muro sendo erguido tijolo a tijolo, com os índices dos que ainda faltam.",
      task: "Passe do índice 15 para o 16 e veja a coluna voltar ao começo.",
      after: [
        "As células têm 46 por 20 pixels, e um tijolo é a sua célula menos um espaço de 4. Assim, a coluna vezes 46, mais uma margem de 29, dá o x do tijolo. Como em qualquer tela, o y cresce de cima para baixo.",
      ],
    },
    loop: {
      heading: "O laço do jogo e seu tique",
      before: [
        "A bola não desliza. Ela salta, 8 pixels para o lado e 8 para cima, e cada salto se chama tique. O laço do jogo é aquilo que fica chamando o tique na hora certa.",
      ],
      picture: "Uma bola sacada, com um ponto em cada lugar onde um tique a deixou.",
      task: "Avance até o tique 16, o primeiro acerto. Depois mude a velocidade: os pontos saem do lugar?",
      after: [
        "Não saem, porque a velocidade só muda a espera entre os tiques: 100, 30 ou 10 milissegundos. O estado diz em `due` quando vence o próximo tique, contando em trezentos avos de segundo. O laço recebe a hora e executa todos os tiques vencidos. Entre um e outro, a tela desenha a bola um pouco adiante no caminho, para o movimento parecer suave.",
      ],
    },
    pointer: {
      heading: "Do ponteiro à raquete",
      before: [
        "O navegador informa o ponteiro em pixels da página. Primeiro eles são convertidos para os 426 por 310 do campo, e assim as regras nunca precisam saber em que tamanho o jogo aparece. Faltam dois passos pequenos.",
      ],
      picture:
        "A raquete sob um ponteiro, e um contorno tracejado onde o ponteiro pede que ela fique.",
      task: "Arraste o ponteiro para dentro de uma parede.",
      after: [
        "Primeiro, subtraia metade da largura da raquete, para que o meio dela fique sob o ponteiro. Depois, `clamp` prende o resultado entre um valor mínimo e um máximo. Aqui eles são 16 e 370.",
      ],
    },
    mirror: {
      heading: "Espelhando na parede",
      before: [
        "Um salto raramente termina bem na parede. Se a bola está a 5 pixels e salta 15, iria parar 10 pixels lá dentro. Encostá-la na parede jogaria fora esses 10 pixels, e a bola pareceria tropeçar.",
      ],
      picture:
        "Um tique visto de perto: o caminho da bola dobra na parede esquerda, e uma bola tracejada mostra aonde ela teria ido.",
      task: "Percorra o tique e depois arraste a bola. Compare-a com a gêmea tracejada.",
      after: [
        "A bola termina tão longe da parede quanto teria entrado nela: uma imagem de espelho. Para isso, `fly` leva a bola até a primeira coisa que ela toca, inverte o sentido e gasta o resto do tique na nova direção. Um canto é só a mesma coisa duas vezes.",
      ],
    },
    zones: {
      heading: "As zonas da raquete",
      before: [
        "Se a raquete fosse só mais um espelho, a bola manteria o ângulo para sempre e você não poderia mirar. Então a raquete trapaceia. Ela mede a que distância do centro a bola cai e consulta uma nova velocidade lateral.",
      ],
      picture:
        "A raquete vista de perto, com a velocidade lateral escrita sob cada zona: 15, 11, 4, 8, 2, 8, 4, 11, 15.",
      task: "Deslize a bola ao longo da raquete. Ache as zonas em que importa de que lado ela veio.",
      after: [
        "O meio manda a bola quase reta para cima, e as pontas a mandam baixa e rápida. Só as zonas marcadas com 8 mantêm a direção da bola; todas as outras a empurram para o próprio lado. A velocidade vertical é sempre 8, então a bola nunca fica presa indo de um lado para o outro.",
      ],
    },
    lookup: {
      heading: "Achando um tijolo com uma conta",
      before: [
        "Qual tijolo a bola acertou? Poderíamos perguntar aos quarenta a cada tique. Mas fomos do índice à posição multiplicando, então dá para voltar dividindo.",
      ],
      picture: "Uma caixa sobre o muro. Só ficam acesos os tijolos cujas células ela toca.",
      task: "Arraste a caixa. Enquanto ela é pequena, você consegue acender mais de quatro tijolos?",
      after: [
        "A caixa representa tudo por onde a bola passa em um tique. Dividindo as quatro bordas dela pelo tamanho da célula, temos a primeira e a última coluna e a primeira e a última linha, e só essas células são testadas. Um muro de quarenta mil tijolos não custaria mais do que este.",
      ],
    },
    round: {
      heading: "Bolas, tempo e fim",
      before: [
        "O resto é contabilidade. A bola que passa da linha tracejada está perdida, e a próxima espera o saque. Sem bolas, a rodada está perdida. Quando `standing` chega a zero, depois de 120 acertos, está ganha.",
      ],
      picture: "Uma rodada inteira de Breakout, com uma linha tracejada sob a raquete.",
      task: "Reproduza a rodada do dorminhoco, de olho no relógio. Depois deixe o robô mostrar como se faz.",
      after: [
        "O relógio nunca consulta a hora real. Ele soma os tiques em que havia bola no ar, então uma pausa ou um computador lento não estragam o seu resultado. E quando nada se move, `due` vira `null`: o jogo dorme até você fazer alguma coisa.",
      ],
    },
  },
};
